// The one pass to the screen: smooths edges, adds bloom and encodes to sRGB.
// The renderer writes true or false over the three words in capitals: software GL pays for both sides
// of any branch that is not constant.
(
    name: "ToScreen",
    resources: [
        (name: "picture", kind: Texture(kind: Sampler2D, fallback: Black), binding: 0),
        (name: "glow", kind: Texture(kind: Sampler2D, fallback: Black), binding: 1),
        (name: "properties", binding: 0, kind: PropertyGroup([
            (name: "bloom", kind: Float(value: 0.0)),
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

                vec3 tap(int x, int y) {
                    ivec2 size = textureSize(picture, 0);
                    ivec2 pixel = clamp(ivec2(uv * vec2(size)) + ivec2(x, y), ivec2(0), size - 1);
                    return min(texelFetch(picture, pixel, 0).rgb, 1.0);
                }

                float brightness(vec3 light) {
                    return sqrt(dot(light, vec3(0.3, 0.5, 0.2)));
                }

                // Averages along an edge and not across it, which softens its steps and keeps it sharp.
                vec3 smoothed(vec3 middle) {
                    vec3 left = tap(-1, 0), right = tap(1, 0), below = tap(0, -1), above = tap(0, 1);
                    vec2 slope = abs(vec2(brightness(right) - brightness(left), brightness(above) - brightness(below)));
                    float contrast = slope.x + slope.y;
                    vec3 along = ((left + right) * slope.y + (below + above) * slope.x) / max(contrast, 0.0001);
                    return mix(middle, (middle + along) / 3.0, smoothstep(0.02, 0.05, contrast));
                }

                // Within a third of a step of the sRGB curve, and much cheaper than its power.
                vec3 encoded(vec3 light) {
                    vec3 root = sqrt(light);
                    return mix(light * 12.92, 0.816419 * root + 0.312930 * sqrt(root) - 0.049616 * light - 0.080118, step(0.0031308, light));
                }

                void main() {
                    vec3 light = STRETCH ? min(textureLod(picture, uv, 0.0).rgb, 1.0) : tap(0, 0);
                    if (ANTIALIAS) {
                        light = smoothed(light);
                    }
                    if (BLOOM) {
                        light += textureLod(glow, uv, 0.0).rgb * properties.bloom;
                    }
                    // Under half a step of noise hides bands, and leaves a flat colour exactly as written.
                    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
                    result = vec4(encoded(min(light, 1.0)) + noise * (0.7 / 255.0), 1.0);
                }
            "#,
        ),
    ],
)
