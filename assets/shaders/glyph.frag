// The red channel holds how much of each pixel a glyph covers.
uniform sampler2D atlas;

in vec2 uv;
in vec4 color;

void main()
{
    float coverage = texture(atlas, uv).r;
    paint(color * coverage, coverage);
}
