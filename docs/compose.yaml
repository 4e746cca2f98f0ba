# PostgreSQL, two nodes and nginx. hosts/hosting.md says how to start it.
name: tiltyard

x-node: &node
  build: ..
  restart: unless-stopped
  read_only: true
  depends_on:
    db:
      condition: service_healthy
  environment:
    TILTYARD_DB: postgres://tiltyard@db/tiltyard?sslmode=disable
    PGPASSWORD: ${DB_PASSWORD:?choose a password for the database}
    TILTYARD_PUBLIC_URL: https://${SITE_HOST:?name the host, as in example.org}/games
    TILTYARD_TRUSTED_PROXY: 172.29.87.2

# The addresses are fixed because the nodes trust one, and nginx looks up the others only when it starts.
services:
  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [node1, node2]
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ${TLS_CERTIFICATE:?give the path of fullchain.pem}:/etc/nginx/tls/fullchain.pem:ro
      - ${TLS_KEY:?give the path of privkey.pem}:/etc/nginx/tls/privkey.pem:ro
    networks:
      default: { ipv4_address: 172.29.87.2 }

  node1:
    <<: *node
    networks:
      default: { ipv4_address: 172.29.87.11 }

  node2:
    <<: *node
    networks:
      default: { ipv4_address: 172.29.87.12 }

  db:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tiltyard
      POSTGRES_PASSWORD: ${DB_PASSWORD}
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its socket and then stops.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tiltyard]
      interval: 2s
      retries: 30
    volumes:
      - db:/var/lib/postgresql/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.87.0/24
          ip_range: 172.29.87.128/25 # for containers without a fixed address

volumes:
  db:
