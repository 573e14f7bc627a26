"""What is respelled in the private copies, and what is left alone."""

import unittest

from crosscub_nvcc.rewrite import close_launches


class Launches(unittest.TestCase):
    def test_are_closed(self) -> None:
        cases = {
            b"k << <g, b >> >(x);": b"k <<< g, b  >>>(x);",
            b"k< < <g, b> > >(x);": b"k<<<  g, b  >>>(x);",
            b"k< <<g, b> >>(x);": b"k<<< g, b >>>(x);",
            b"k<<<g, b>>\t>(x);": b"k<<<g, b\t>>>(x);",
            b"k<T> << <n >> 5, f(a), v[0] >> > (x);": b"k<T> <<< n >> 5, f(a), v[0]  >>> (x);",
            b"k<<<1, kSize<int>>> >(x);": b"k<<<1, kSize<int> >>>(x);",
            b"k << <dim3{1, 2}, 1'000 >> >('\"');": b"k <<< dim3{1, 2}, 1'000  >>>('\"');",
            b"k <<\r\n<g, b>> // >\r\n>(x);": b"k <<<\r\ng, b // >\r\n>>>(x);",
            b"k <</* < */<g, b>>>(x);": b"k <<</* < */g, b>>>(x);",
            b"#define ON(g) << \\\n <g, 1>> \\\n >\n": b"#define ON(g) <<< \\\n g, 1 \\\n >>>\n",
            b"\xef\xbb\xbfk<< <1,1>> >(); // \xe9": b"\xef\xbb\xbfk<<< 1,1 >>>(); // \xe9",
            b"#if 0\nit's\n#endif\nk<< <1,1>> >('a');": b"#if 0\nit's\n#endif\nk<<< 1,1 >>>('a');",
            b'f("//"); // a\rk<<\\\r<1,1>> >();': b'f("//"); // a\rk<<<\\\r1,1 >>>();',
        }
        for spaced, closed in cases.items():
            with self.subTest(spaced):
                self.assertEqual(close_launches(spaced), closed)

    def test_nothing_else_changes(self) -> None:
        for text in [
            b'puts("k << <1, 1>> >() \\" << <");',
            b'puts("a\\\r\nk << <1, 1>> >()");',
            b'auto s = u8R"x(")" k << <1, 1>> >() )x";',
            b"// k << <1, 1>> >() \\\n k << <1, 1>> >()",
            b"/* k << <1, 1>> >()\n k << <1, 1>> >() */",
            b"friend ostream& operator<< <T>(ostream&, A<B<C<T> > >);",
            b"friend ostream& operator /* */ << <>(ostream&, T);",
            b"k<<<1, 1>>>(A<B<C<int>> >()); A<B<C<int> > > a;",
            b"k<<<f(&operator>> >), 1>>>();",
        ]:
            with self.subTest(text):
                self.assertEqual(close_launches(text), text)
