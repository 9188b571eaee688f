extern "C" int Triple(int n)
{
    return [n] { return 3 * n; }();
}
