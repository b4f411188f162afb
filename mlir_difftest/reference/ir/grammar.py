"""The Lark grammar of types, attributes and affine maps, and what each decodes to."""

from functools import cache
from typing import Any

from lark import Lark, LarkError, Token, Transformer, v_args

from ..errors import ParseError
from .affine import AffineMap, Expr
from .types import DYNAMIC, VSCALE, Type, make_scalar_type, make_shaped_type

_GRAMMAR = r"""
type: NAME                              -> make_scalar_type
    | SHAPED DIM* type ">"              -> make_shaped_type

?attribute: NUMBER (":" type)?          -> decode_number
    | STRING                            -> decode_string
    | SYMBOL                            -> decode_symbol
    | "true"                            -> decode_true
    | "false"                           -> decode_false
    | "unit"                            -> decode_true
    | DIALECT                           -> decode_enum
    | "affine_map<" "(" names ")" ["[" names "]"] "->" "(" exprs ")" ">" -> make_affine_map
    | type

names: (VARIABLE ("," VARIABLE)*)?      -> count_names
exprs: (sum ("," sum)*)?                -> collect_exprs
?sum: product
    | sum "+" product                   -> add
    | sum "-" product                   -> subtract
?product: atom
    | product TIMES atom                -> make_product
?atom: INT                              -> make_constant
    | VARIABLE                          -> make_variable
    | "-" atom                          -> negate
    | "(" sum ")"

SHAPED.2: "vector<" | "tensor<"
DIM: /(\d+|\?|\[\d+\])x/
NAME: /complex<\w+>|!llvm\.ptr(<\d+>)?|(?!affine_map)[a-z]\w*/
NUMBER: /-?\d+(\.\d*([eE][-+]?\d+)?)?/
STRING: /"([^"\\]|\\.)*"/
SYMBOL: /@.+/
DIALECT: /#.+/
TIMES: "*" | "floordiv" | "ceildiv" | "mod"
VARIABLE: /[ds]\d+/
INT: /\d+/
%ignore " "
"""


@v_args(inline=True)
class _Decoder(Transformer[Token, Any]):
    def make_scalar_type(self, name: str) -> Type:
        return make_scalar_type(str(name))

    def make_shaped_type(self, kind: str, *parts: Any) -> Type:
        dims = [
            DYNAMIC if d == "?x" else int(d[1:-2]) * VSCALE if d[0] == "[" else int(d[:-1])
            for d in parts[:-1]
        ]
        return make_shaped_type(kind[:-1], tuple(dims), parts[-1])

    def decode_number(self, text: str, _type: Type | None = None) -> int | float:
        return float(text) if "." in text else int(text)

    def decode_string(self, text: str) -> str:
        return text[1:-1]

    def decode_symbol(self, text: str) -> str:
        return text[1:].strip('"')

    def decode_true(self) -> bool:
        return True

    def decode_false(self) -> bool:
        return False

    def decode_enum(self, text: str) -> str:
        """`#vector.kind<add>` and `#vector<kind add>` both give `add`."""
        name, _, body = text.partition("<")
        return body[:-1] if "." in name else body[:-1].partition(" ")[2]

    def make_affine_map(
        self, dims: int, symbols: int | None, results: tuple[Expr, ...]
    ) -> AffineMap:
        return AffineMap(dims, results, symbols or 0)

    def count_names(self, *names: str) -> int:
        return len(names)

    def collect_exprs(self, *exprs: Expr) -> tuple[Expr, ...]:
        return exprs

    def add(self, left: Expr, right: Expr) -> Expr:
        return "+", left, right

    def subtract(self, left: Expr, right: Expr) -> Expr:
        return "+", left, self.negate(right)

    def make_product(self, left: Expr, operator: str, right: Expr) -> Expr:
        return str(operator), left, right

    def make_constant(self, text: str) -> Expr:
        return int(text)

    def make_variable(self, text: str) -> Expr:
        return text[0], int(text[1:])

    def negate(self, expr: Expr) -> Expr:
        return -expr if isinstance(expr, int) else ("*", expr, -1)


@cache
def _get_parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=["type", "attribute"], transformer=_Decoder())


def parse(text: str, start: str) -> Any:
    """Decode `text` as `start`, which is "type" or "attribute". Raises `ParseError`."""
    try:
        return _get_parser().parse(text, start=start)
    except LarkError:
        raise ParseError(f"unknown {start} {text[:60]}") from None
