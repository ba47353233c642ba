// A pale, see-through copy of a skinned model, brightest at its edges.
(
    name: "Ghost",
    resources: [
        (name: "properties", binding: 0, kind: PropertyGroup([
            // Its alpha is the opacity at the edges.
            (name: "color", kind: Color(r: 170, g: 225, b: 255, a: 170)),
        ])),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
        (name: "fyrox_boneMatrices", kind: PropertyGroup([]), binding: 2),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: Some(Back),
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(Less),
                blend: Some(BlendParameters(
                    func: BlendFunc(sfactor: SrcAlpha, dfactor: OneMinusSrcAlpha, alpha_sfactor: Zero, alpha_dfactor: One),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 2) in vec3 normal;
                layout(location = 4) in vec4 boneWeights;
                layout(location = 5) in vec4 boneIndices;
                out vec4 tint;

                void main() {
                    mat4 skin = mat4(1.0);
                    if (fyrox_instanceData.useSkeletalAnimation) {
                        skin = mat4(0.0);
                        for (int i = 0; i < 4; ++i) {
                            skin += fyrox_boneMatrices.matrices[int(boneIndices[i])] * boneWeights[i];
                        }
                    }
                    float edge = 1.0 - abs(normalize(mat3(fyrox_instanceData.worldMatrix) * mat3(skin) * normal).z);
                    tint = S_SRGBToLinear(properties.color) * vec4(1.0, 1.0, 1.0, 0.2 + 0.8 * edge * edge);
                    gl_Position = fyrox_instanceData.worldViewProjection * skin * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec4 tint;
                out vec4 result;

                void main() {
                    result = tint;
                }
            "#,
        ),
    ],
)
