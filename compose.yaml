# The site, PostgreSQL and HTTPS on one machine. docs/owner/deploying.md has the steps.
name: nyc-lofts

services:
  site:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      SITE_URL: https://${DOMAIN:?Put the domain in .env}
      SECOND_BRAND_HOSTS: ${SECOND_DOMAIN:-}
      ADMIN_EMAIL: ${ADMIN_EMAIL:?Put your e-mail address in .env}
      DATABASE_URL: postgres://lofts:${DATABASE_PASSWORD:?Put a password of letters and digits in .env}@database/lofts
      DATA_DIR: /data
      BIND_ADDRESS: 0.0.0.0
      PORT: 3000
      TRUST_PROXY: 1
    volumes:
      - site:/data
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    configs:
      - source: roles
        target: /docker-entrypoint-initdb.d/roles.sql
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that runs roles.sql listens on a socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      retries: 24

  https:
    image: caddy:2
    restart: unless-stopped
    ports: ['80:80', '443:443']
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

configs:
  roles:
    content: |
      \getenv password POSTGRES_PASSWORD
      create role anon;
      create role authenticated;
      create role service_role bypassrls;
      create role lofts login password :'password' in role anon, authenticated, service_role;
      create database lofts owner lofts encoding 'UTF8' template template0;
      -- The site knows this password, and must not be a superuser by it.
      alter role postgres password null;
  caddyfile:
    content: |
      ${DOMAIN} ${SECOND_DOMAIN:-} {
        header Strict-Transport-Security max-age=31536000
        reverse_proxy site:3000
      }

volumes:
  site:
  database:
  certificates:
