// Premultiplied.
uniform sampler2D image;

in vec2 uv;
in vec4 color;

void main()
{
    paint(color * texture(image, uv), 1.0);
}
