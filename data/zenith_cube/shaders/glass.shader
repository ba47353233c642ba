// A pane with glowing edges and an optional grid. It goes on a quad mesh, at any scale.
(
    name: "Glass",
    resources: [
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "paneColor", kind: Color(r: 0, g: 255, b: 255, a: 6)),
            (name: "edgeColor", kind: Color(r: 0, g: 255, b: 255, a: 77)),
            // In units.
            (name: "edgeWidth", kind: Float(value: 0.08)),
            (name: "gridColor", kind: Color(r: 0, g: 255, b: 255, a: 0)),
            // In units.
            (name: "gridSize", kind: Float(value: 1.06)),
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
                out vec2 place;
                out vec2 halfSize;

                void main() {
                    mat4 world = fyrox_instanceData.worldMatrix;
                    halfSize = vec2(length(world[0].xyz), length(world[1].xyz)) * 0.5;
                    place = position.xy * halfSize * 2.0;
                    gl_Position = fyrox_instanceData.worldViewProjection * vec4(position, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 place;
                in vec2 halfSize;
                out vec4 result;

                // As it would look blended in sRGB over black, which is how its opacity is written.
                vec3 lightOf(vec4 color, float share) {
                    vec3 seen = color.rgb * color.a * share;
                    return seen * seen;
                }

                void main() {
                    vec2 pixel = fwidth(place);
                    vec2 inside = halfSize - abs(place);
                    float edge = exp(-min(inside.x, inside.y) / properties.edgeWidth);
                    vec2 cell = abs(fract((place + halfSize) / properties.gridSize + 0.5) - 0.5) * properties.gridSize;
                    vec2 line = 1.0 - smoothstep(vec2(0.0), pixel * 1.3, cell);
                    vec3 light = lightOf(properties.paneColor, 1.0) + lightOf(properties.edgeColor, edge)
                        + lightOf(properties.gridColor, max(line.x, line.y));
                    result = vec4(light, 0.0);
                }
            "#,
        ),
    ],
)
