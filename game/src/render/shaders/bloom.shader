// Picks out what is brighter than white, then blurs it along one axis at a time.
(
    name: "Bloom",
    resources: [
        (name: "source", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "toClip", kind: Matrix4()),
            (name: "stride", kind: Vector2()),
            (name: "boost", kind: Float(value: 1.0)),
        ])),
    ],
    passes: [
        (
            name: "Bright",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                out vec2 uv;

                void main() {
                    gl_Position = properties.toClip * vec4(position, 1.0);
                    uv = gl_Position.xy * 0.5 + 0.5;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 result;

                vec3 excess(vec2 corner) {
                    vec3 light = min(texture(source, uv + corner * properties.stride).rgb, vec3(6.0));
                    float peak = max(light.r, max(light.g, light.b));
                    return light * max(peak - 0.85, 0.0) / max(peak, 0.001);
                }

                void main() {
                    vec3 sum = excess(vec2(0.13, 0.38)) + excess(vec2(0.38, -0.13))
                        + excess(vec2(-0.13, -0.38)) + excess(vec2(-0.38, 0.13));
                    result = vec4(sum * 0.25 * properties.boost, 1.0);
                }
            "#,
        ),
        (
            name: "Blur",
            draw_parameters: DrawParameters(
                cull_face: None,
                color_write: ColorMask(red: true, green: true, blue: true, alpha: true),
                depth_write: false,
                stencil_test: None,
                depth_test: None,
                blend: None,
                stencil_op: StencilOp(fail: Keep, zfail: Keep, zpass: Keep, write_mask: 0xFFFF_FFFF),
                scissor_box: None,
            ),
            vertex_shader: r#"
                layout(location = 0) in vec3 position;
                out vec2 uv;

                void main() {
                    gl_Position = properties.toClip * vec4(position, 1.0);
                    uv = gl_Position.xy * 0.5 + 0.5;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 result;

                vec3 pair(float offset) {
                    vec2 reach = properties.stride * offset;
                    return texture(source, uv + reach).rgb + texture(source, uv - reach).rgb;
                }

                void main() {
                    vec3 sum = texture(source, uv).rgb * 0.18
                        + pair(1.42) * 0.235 + pair(3.38) * 0.11 + pair(5.35) * 0.048 + pair(7.3) * 0.017;
                    result = vec4(sum, 1.0);
                }
            "#,
        ),
    ],
)
