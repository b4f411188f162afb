# mlir-opt with assertions, built from any llvm-project commit, branch, tag or pull request.
#
# The compiler cache comes from the image of an earlier `build` stage, so it needs no BuildKit:
#   docker build -f source.Dockerfile --build-arg BUILD_ID=$(date +%s) --target build -t mlir-cache .
#   docker build -f source.Dockerfile --build-arg CACHE=mlir-cache --build-arg REF=pull/1/head .

# Debian 13 has CMake 3.31, which main requires, and a clang whose ASan works with high ASLR entropy.
ARG BASE=debian:trixie-slim
# This must name an image. Podman does not look up a stage by the value of an argument.
ARG CACHE=${BASE}

# hadolint ignore=DL3006
FROM ${CACHE} AS cache
RUN mkdir -p /ccache

FROM ${BASE} AS tools
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates ccache clang cmake git libclang-rt-dev lld ninja-build python3 \
    && rm -rf /var/lib/apt/lists/*
ENV CCACHE_DIR=/ccache CCACHE_MAXSIZE=10G

# A new BUILD_ID resolves REF again. The layer cache serves the `build` stage only while /revision
# has the same content, so a name that does not resolve to a commit gets BUILD_ID appended.
FROM tools AS resolve
ARG REPOSITORY=https://github.com/llvm/llvm-project.git
ARG REF=main
ARG BUILD_ID=
RUN git ls-remote "${REPOSITORY}" "refs/heads/${REF}" "refs/tags/${REF}" "refs/${REF}" > /refs \
    && { read -r commit _ < /refs || commit="${REF}"; } \
    && if [ "${#commit}" -eq 40 ]; then echo "${commit}"; else echo "${commit} ${BUILD_ID}"; fi > /revision

FROM tools AS build
ARG REPOSITORY=https://github.com/llvm/llvm-project.git
# Address, Undefined, or Address;Undefined
ARG SANITIZERS=
ARG EXPENSIVE_CHECKS=OFF
COPY --from=cache /ccache /ccache
COPY --from=resolve /revision /revision
WORKDIR /src
RUN read -r commit _ < /revision \
    && git init -q . \
    && git fetch --depth 1 "${REPOSITORY}" "${commit}" \
    && git checkout -q --force FETCH_HEAD \
    && cmake -S llvm -B /build -G Ninja \
        -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_COMPILER=clang \
        -DCMAKE_CXX_COMPILER=clang++ \
        -DCMAKE_C_COMPILER_LAUNCHER=ccache \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
        -DLLVM_USE_LINKER=lld \
        -DLLVM_ENABLE_PROJECTS=mlir \
        -DLLVM_TARGETS_TO_BUILD=Native \
        -DLLVM_ENABLE_ASSERTIONS=ON \
        -DLLVM_ENABLE_ZLIB=OFF \
        -DLLVM_ENABLE_ZSTD=OFF \
        -DLLVM_ENABLE_LIBXML2=OFF \
        -DLLVM_USE_SANITIZER="${SANITIZERS}" \
        -DMLIR_ENABLE_EXPENSIVE_PATTERN_API_CHECKS="${EXPENSIVE_CHECKS}" \
    && cmake --build /build --target mlir-opt \
    && mkdir -p /out \
    && cp /build/bin/mlir-opt /out/ \
    && git rev-parse HEAD > /out/mlir-opt.commit \
    && rm -rf /build

FROM ${BASE}
COPY --from=build /out/ /usr/local/bin/
USER 65534:65534
CMD ["mlir-opt", "--version"]
