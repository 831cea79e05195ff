# An image that bakes on the CPU, as any user, with nothing installed but the archive.
#   podman build -t noisebake .
#   podman run --rm --userns keep-id --user "$(id -u)" -v "$PWD:/work" noisebake noisebake bake marble.yaml
FROM debian:12 AS build
COPY . /source
RUN XZ_OPT=-0 /source/scripts/package \
  && mkdir /opt/noisebake \
  && tar -C /opt/noisebake --strip-components=1 -xf /source/dist/noisebake-*.tar.xz

FROM debian:12-slim
COPY --from=build /opt/noisebake /opt/noisebake
ENV PATH=/opt/noisebake/bin:$PATH XDG_CACHE_HOME=/tmp/cache
RUN mkdir -m 1777 /work
WORKDIR /work
USER nobody
CMD ["noisebake", "--help"]
