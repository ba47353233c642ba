// For every widget. It is the engine's without gradient brushes, which cost a loop for each pixel.
(
    name: "PlainWidget",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 position;
                layout(location = 1) in vec2 texCoord;
                layout(location = 2) in vec4 color;
                out vec2 uv;
                out vec4 tint;

                void main() {
                    uv = texCoord;
                    tint = color * fyrox_widgetData.solidColor * vec4(1.0, 1.0, 1.0, fyrox_widgetData.opacity);
                    vec3 pixel = fyrox_widgetData.worldMatrix * vec3(position, 1.0);
                    // Letters are sharp only on the screen's rows. Along a row, even spacing matters more.
                    if (fyrox_widgetData.isFont) {
                        pixel.y = floor(pixel.y + 0.501);
                    }
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(pixel, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 tint;
                out vec4 result;

                void main() {
                    vec4 texel = texture(fyrox_widgetTexture, uv);
                    result = tint * (fyrox_widgetData.isFont ? vec4(1.0, 1.0, 1.0, texel.r) : texel);
                }
            "#,
        ),
    ],
)
