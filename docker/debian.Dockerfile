# mlir-opt from Debian's packages.
ARG BASE=debian:bookworm-slim
FROM ${BASE}
ARG LLVM=22
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends "mlir-${LLVM}-tools" \
    && rm -rf /var/lib/apt/lists/* \
    && ln -s "/usr/lib/llvm-${LLVM}/bin/mlir-opt" /usr/local/bin/mlir-opt
USER 65534:65534
CMD ["mlir-opt", "--version"]
