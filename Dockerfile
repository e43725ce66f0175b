ARG GO_IMAGE=golang:1.26
ARG DEBIAN_IMAGE=debian:13-slim

# Go cross-compiles, so this stage runs natively for every target.
FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
WORKDIR /src
COPY . .
ARG TARGETARCH
ARG VERSION=""
ARG DOWNLOAD_PAGE=""
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -funcalign=16 -X main.version=$VERSION -X mazebot/bot.downloadPage=$DOWNLOAD_PAGE" -o /mazebot ./cmd/mazebot

# The runner, which judges code from chat: build it with --target runner. See docs/runner.md.
FROM $DEBIAN_IMAGE AS runner
ARG LANGUAGE_PACKAGES="g++ default-jdk-headless python3 pypy3 nodejs"
RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $LANGUAGE_PACKAGES \
 && apt-get clean && rm -rf /var/lib/apt/lists/*
# Most of a C++ build is this header. GCC uses its compiled form when the judge's flags match these.
RUN find /usr/include -path '*/bits/stdc++.h' -exec g++ -std=gnu++17 -O2 -x c++-header {} -o {}.gch ';'
COPY --from=build /mazebot /mazebot
COPY LICENSE* /
USER 65533:65533
ENV MAZEBOT_JUDGE_SOCKET=/run/mazebot/judge.sock
ENTRYPOINT ["/mazebot"]
CMD ["runner"]

# The bot. It is last, so it is the default target.
FROM scratch AS bot
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /mazebot /mazebot
COPY LICENSE* /
USER 65532:65532
ENV MAZEBOT_HTTP_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/mazebot", "health"]
ENTRYPOINT ["/mazebot"]
CMD ["serve"]
