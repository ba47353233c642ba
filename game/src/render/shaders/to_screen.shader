// The one pass to the screen: smooths edges, adds bloom and encodes to sRGB.
(
    name: "ToScreen",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "glow", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "bloom", kind: Float(value: 0.0)),
            (name: "antialias", kind: Bool(value: true)),
        ])),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 1),
    ],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 position;
                out vec2 uv;

                void main() {
                    vec3 pixel = fyrox_widgetData.worldMatrix * vec3(position, 1.0);
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(pixel, 1.0);
                    uv = gl_Position.xy * 0.5 + 0.5;
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                out vec4 result;

                vec3 tap(vec2 pixels) {
                    return min(textureLod(picture, uv + pixels / fyrox_widgetData.resolution, 0.0).rgb, 1.0);
                }

                float brightness(vec3 light) {
                    return sqrt(dot(light, vec3(0.3, 0.5, 0.2)));
                }

                // Finds the direction of an edge from the pixel's corners, and averages along it.
                vec3 smoothed(vec3 middle) {
                    vec4 corners = vec4(
                        brightness(tap(vec2(-0.5, -0.5))), brightness(tap(vec2(0.5, -0.5))),
                        brightness(tap(vec2(-0.5, 0.5))), brightness(tap(vec2(0.5, 0.5))));
                    float most = max(max(corners.x, corners.y), max(corners.z, corners.w));
                    float least = min(min(corners.x, corners.y), min(corners.z, corners.w));
                    if (most - least < max(0.025, most * 0.1)) {
                        return middle;
                    }
                    vec2 along = vec2(dot(corners, vec4(-1.0, -1.0, 1.0, 1.0)), dot(corners, vec4(1.0, -1.0, 1.0, -1.0)));
                    along = clamp(along / (min(abs(along.x), abs(along.y)) * 2.0 + most * 0.08), -2.5, 2.5);
                    return (tap(along * 0.4) + tap(along * -0.4) + middle) / 3.0;
                }

                void main() {
                    vec3 light = min(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
                    if (properties.antialias) {
                        light = smoothed(light);
                    }
                    if (properties.bloom > 0.0) {
                        light += textureLod(glow, uv, 0.0).rgb * properties.bloom;
                    }
                    // Under half a step of noise hides bands, and leaves a flat colour exactly as written.
                    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
                    result = vec4(S_LinearToSRGB(vec4(light, 1.0)).rgb + noise * (0.7 / 255.0), 1.0);
                }
            "#,
        ),
    ],
)
