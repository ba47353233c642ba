// Unlit pictures, for rectangles, emitters and scatters.
(
    name: "Sprite",
    resources: [
        (name: "diffuseTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            // Above 1 it blooms.
            (name: "brightness", kind: Float(value: 1.0)),
            // 0 covers what is behind; 1 only adds light to it.
            (name: "additive", kind: Float(value: 0.0)),
            // Above 1 it tightens a soft picture. Light is blended linearly, which makes a faint edge look strong.
            (name: "alphaPower", kind: Float(value: 1.0)),
            // Set by the renderer, which then puts the three above in attribute 3.
            (name: "inBatch", kind: Float(value: 0.0)),
        ])),
        (name: "fyrox_instanceData", kind: PropertyGroup([]), binding: 1),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: Some(LessOrEqual),
                blend: Some(BlendParameters(
                    func: BlendFunc(
                        sfactor: One,
                        dfactor: OneMinusSrcAlpha,
                        alpha_sfactor: Zero,
                        alpha_dfactor: One,
                    ),
                    equation: BlendEquation(rgb: Add, alpha: Add),
                )),
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                layout(location = 1) in vec2 texCoord;
                layout(location = 2) in vec4 color;
                layout(location = 3) in vec3 batched;
                out vec2 uv;
                // How much it hides of what is behind, and the power of its alpha.
                out vec2 blending;
                out vec4 tint;

                void main() {
                    vec3 own = vec3(properties.brightness, properties.additive, properties.alphaPower);
                    vec3 look = properties.inBatch > 0.0 ? batched : own;
                    blending = vec2(1.0 - look.y, look.z);
                    uv = texCoord;
                    tint = S_SRGBToLinear(color) * vec4(vec3(look.x), 1.0);
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec2 blending;
                in vec4 tint;
                out vec4 result;

                // Within a fifth of a step of the sRGB curve, and much cheaper than its power.
                vec3 linear(vec3 c) {
                    return mix(c / 12.92, (((-0.109655 * c + 0.511604) * c + 0.569836) * c + 0.026455) * c + 0.001144, step(0.04045, c));
                }

                void main() {
                    vec4 texel = texture(diffuseTexture, uv);
                    vec4 color = vec4(linear(texel.rgb), texel.a) * tint;
                    float alpha = pow(max(color.a, 0.000001), blending.y);
                    result = vec4(color.rgb * alpha, alpha * blending.x);
                }
            "#,
        ),
    ],
)
