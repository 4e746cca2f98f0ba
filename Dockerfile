FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/tiltyard ./server/cmd/tiltyard \
    && mkdir /out/data

# The program embeds all that it serves, so it needs no base image. The roots are for TLS to PostgreSQL.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/tiltyard /tiltyard
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV TILTYARD_ADDR=:8080 TILTYARD_DB=/data/tiltyard.db
EXPOSE 8080
ENTRYPOINT ["/tiltyard"]
