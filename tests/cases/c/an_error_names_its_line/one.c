int One(void)
{
    return nothing; // reject: nothing
}
