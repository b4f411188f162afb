"""TOSA models with stored, randomly initialized weights."""

import numpy as np

NUMPY_TYPES = {"f32": np.float32, "f16": np.float16, "i8": np.int8, "i32": np.int32}
DYNAMIC = "?"


class ModelBuilder:
    """Emits ops in custom form. A value is a tuple of its name, shape and element type."""

    def __init__(self, element, uses_resources):
        self.element, self.uses_resources = element, uses_resources
        self.lines, self.resources = [], []
        self.rng = np.random.default_rng(0)

    @staticmethod
    def format_type(value):
        _, shape, element = value
        if element == "shape":
            return f"!tosa.shape<{shape[0]}>"
        return f"tensor<{'x'.join([*map(str, shape), element])}>"

    def emit(self, name, operands, shape, attributes="", element=None):
        result = f"%{len(self.lines)}", tuple(shape), element or operands[0][2]
        names, types = (", ".join(map(f, operands)) for f in (lambda v: v[0], self.format_type))
        self.lines.append(
            f"{result[0]} = tosa.{name} {names} {{{attributes}}} : ({types}) -> {self.format_type(result)}"
        )
        return result

    def emit_constant(self, array, element=None):
        element = element or self.element
        array = np.asarray(array).astype(NUMPY_TYPES[element])
        result = f"%{len(self.lines)}", array.shape, element
        digits, type_text = array.tobytes().hex().upper(), self.format_type(result)
        literal = f'dense<"0x{digits}">'
        if self.uses_resources and array.size > 1:
            literal = f"dense_resource<weight{len(self.resources)}>"
            self.resources.append(f'weight{len(self.resources)}: "0x04000000{digits}"')
        self.lines.append(
            f'{result[0]} = "tosa.const"() <{{values = {literal} : {type_text}}}> : () -> {type_text}'
        )
        return result

    def emit_weights(self, shape, scale):
        return self.emit_constant(self.rng.standard_normal(shape, np.float32) * scale)

    def emit_reshape(self, x, shape):
        sizes, rank = [-1 if size == DYNAMIC else size for size in shape], len(shape)
        operand = f"%{len(self.lines)}", (rank,), "shape"
        self.lines.append(
            f"{operand[0]} = tosa.const_shape {{values = dense<{sizes}> : tensor<{rank}xindex>}}"
            f" : () -> {self.format_type(operand)}"
        )
        return self.emit("reshape", [x, operand], shape)

    def emit_transpose(self, x, order):
        attributes = f"perms = array<i32: {', '.join(map(str, order))}>"
        return self.emit("transpose", [x], [x[1][axis] for axis in order], attributes)

    def emit_product(self, x, y):
        return self.emit("mul", [x, y, self.emit_constant([0], "i8")], x[1])

    def emit_scaled(self, x, factor):
        return self.emit_product(x, self.emit_constant(np.full([1] * len(x[1]), factor)))

    def emit_matmul(self, x, y):
        zero = self.emit_constant([0])
        return self.emit("matmul", [x, y, zero, zero], [*x[1][:2], y[1][2]])

    def emit_linear(self, x, width):
        product = self.emit_matmul(x, self.emit_weights([1, x[1][2], width], x[1][2] ** -0.5))
        return self.emit("add", [product, self.emit_weights([1, 1, width], 0.1)], product[1])

    def emit_row_reduction(self, name, x):
        return self.emit(f"reduce_{name}", [x], [*x[1][:2], 1], "axis = 2 : i32")

    def emit_layer_norm(self, x):
        width = x[1][2]
        mean = self.emit_scaled(self.emit_row_reduction("sum", x), 1 / width)
        centered = self.emit("sub", [x, mean], x[1])
        squares = self.emit_row_reduction("sum", self.emit_product(centered, centered))
        variance = self.emit_scaled(squares, 1 / width)
        variance = self.emit("add", [variance, self.emit_constant([[[1e-3]]])], variance[1])
        normalized = self.emit_product(centered, self.emit("rsqrt", [variance], variance[1]))
        gain = self.emit_constant(1 + 0.1 * self.rng.standard_normal([1, 1, width]))
        scaled = self.emit_product(normalized, gain)
        return self.emit("add", [scaled, self.emit_weights([1, 1, width], 0.1)], x[1])

    def emit_relu(self, x):
        low, high = ("0", "127") if x[2] == "i8" else ("0.0", "6.0e4")
        return self.emit("clamp", [x], x[1], f"min_val = {low} : {x[2]}, max_val = {high} : {x[2]}")

    def emit_rescale(self, x, factor, element):
        shift = 30 - int(np.floor(np.log2(factor)))
        parameters = [([factor * 2**shift], "i32"), ([shift], "i8"), ([0], x[2]), ([0], element)]
        attributes = (
            "scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, "
            "input_unsigned = false, output_unsigned = false"
        )
        operands = [x, *(self.emit_constant(*each) for each in parameters)]
        return self.emit("rescale", operands, x[1], attributes, element)

    def emit_convolution(self, x, channels, kernel, stride, gain=1.0):
        batch, size, _, depth = x[1]
        shape, scale = (
            [channels, kernel, kernel, depth],
            gain * (2 / (kernel * kernel * depth)) ** 0.5,
        )
        is_quantized = self.element == "i8"
        if is_quantized:
            weights = self.emit_constant(self.rng.integers(-110, 111, shape))
            bias = self.emit_constant(self.rng.integers(-500, 500, channels), "i32")
        else:
            weights, bias = self.emit_weights(shape, scale), self.emit_weights([channels], 0.1)
        zero, before = self.emit_constant([0]), kernel // 2
        after = kernel - stride - before
        if after < 0:  # the last row and column are unused, which TOSA does not allow
            before, after = 0, 0
        attributes = (
            f"acc_type = {'i32' if is_quantized else 'f32'}, dilation = array<i64: 1, 1>, "
            f"pad = array<i64: {before}, {after}, {before}, {after}>, stride = array<i64: {stride}, {stride}>"
        )
        result_shape = [batch, size // stride, size // stride, channels]
        result = self.emit(
            "conv2d", [x, weights, bias, zero, zero], result_shape, attributes, bias[2]
        )
        return self.emit_rescale(result, scale / 64, "i8") if is_quantized else result

    def emit_sum(self, x, y):
        if self.element != "i8":
            return self.emit("add", [x, y], x[1])
        wide = [self.emit("cast", [each], each[1], element="i32") for each in (x, y)]
        return self.emit_rescale(self.emit("add", wide, x[1]), 1.0, "i8")

    def format_function(self, name, argument, result):
        argument_type, result_type = self.format_type(argument), self.format_type(result)
        section = ",\n".join(self.resources)
        return "\n".join(
            [
                f"func.func @{name}({argument[0]}: {argument_type}) -> {result_type} {{",
                *(f"  {line}" for line in self.lines),
                f"  return {result[0]} : {result_type}\n}}",
                f"{{-# dialect_resources: {{ builtin: {{\n{section}\n}} }} #-}}\n" * bool(section),
            ]
        )


def generate_resnet(element="f32", batch=1, uses_resources=True, image_size=224, width=64):
    """Return ResNet-18 with folded batch normalization; its shortcuts have 2x2 kernels."""
    builder = ModelBuilder(element, uses_resources)
    image = "%image", (batch, image_size, image_size, 3), element
    x = builder.emit_relu(builder.emit_convolution(image, width, 7, 2))
    pool = "kernel = array<i64: 3, 3>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 2, 2>"
    x = builder.emit("max_pool2d", [x], [batch, image_size // 4, image_size // 4, width], pool)
    for block in range(8):
        channels, stride = width << block // 2, 2 if block in (2, 4, 6) else 1
        hidden = builder.emit_relu(builder.emit_convolution(x, channels, 3, stride))
        residual = builder.emit_convolution(hidden, channels, 3, 1, 0.35)
        shortcut = builder.emit_convolution(x, channels, 2, 2, 0.7) if stride == 2 else x
        x = builder.emit_relu(builder.emit_sum(residual, shortcut))
    size, zero = x[1][1], builder.emit_constant([0])
    pool = (
        f"acc_type = {'i32' if element == 'i8' else 'f32'}, kernel = array<i64: {size}, {size}>, "
        "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"
    )
    x = builder.emit("avg_pool2d", [x, zero, zero], [batch, 1, 1, x[1][3]], pool)
    logits = builder.emit_reshape(builder.emit_convolution(x, 1000, 1, 1), [batch, 1000])
    return builder.format_function("resnet", image, logits)


def generate_transformer(element="f32", uses_resources=True, length=128, width=512, layers=1):
    """Return pre-norm encoder blocks with 8 attention heads and a GELU network of 4 x `width`."""
    builder, heads = ModelBuilder(element, uses_resources), 8
    x = tokens = "%tokens", (1, length, width), element

    def split_heads(value, order):
        return builder.emit_transpose(
            builder.emit_reshape(value, [length, heads, width // heads]), order
        )

    for _ in range(layers):
        normalized = builder.emit_layer_norm(x)
        orders = (1, 0, 2), (1, 2, 0), (1, 0, 2)
        query, key, value = (split_heads(builder.emit_linear(normalized, width), o) for o in orders)
        scores = builder.emit_scaled(builder.emit_matmul(query, key), (width // heads) ** -0.5)
        scores = builder.emit("sub", [scores, builder.emit_row_reduction("max", scores)], scores[1])
        powers = builder.emit("exp", [scores], scores[1])
        total = builder.emit_row_reduction("sum", powers)
        attention = builder.emit_product(powers, builder.emit("reciprocal", [total], total[1]))
        mixed = builder.emit_transpose(builder.emit_matmul(attention, value), (1, 0, 2))
        x = builder.emit_sum(x, builder.emit_linear(builder.emit_reshape(mixed, x[1]), width))
        hidden = builder.emit_linear(builder.emit_layer_norm(x), 4 * width)
        gate = builder.emit("sigmoid", [builder.emit_scaled(hidden, 1.702)], hidden[1])
        x = builder.emit_sum(x, builder.emit_linear(builder.emit_product(hidden, gate), width))
    return builder.format_function("transformer", tokens, x)
