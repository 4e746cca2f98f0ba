version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
  settings:
    depguard:
      # Imports run one way: server → templates → games. web and static only hold files.
      rules:
        games:
          files: ["${base-path}/games/**"]
          deny:
            - { pkg: tiltyard/server, desc: games is a library of its own }
            - { pkg: tiltyard/templates, desc: games is a library of its own }
            - { pkg: tiltyard/web, desc: games is a library of its own }
            - { pkg: tiltyard/static, desc: games is a library of its own }
            - { pkg: net/http, desc: games know no HTTP }
            - { pkg: database/sql, desc: games know no SQL }
            - { pkg: html, desc: games know no HTML }
            - { pkg: github.com/a-h/templ, desc: games know no HTML }
        templates:
          files: ["${base-path}/templates/**"]
          deny:
            - { pkg: tiltyard/server, desc: templates get view types and nothing else }
            - { pkg: database/sql, desc: templates get view types and nothing else }
        domain:
          files: ["${base-path}/server/internal/**", "!${base-path}/server/internal/{site,catalog,submit}/**", "!$test"]
          deny:
            - { pkg: tiltyard/server/internal/site, desc: the domain knows no pages }
            - { pkg: tiltyard/templates, desc: the domain knows no pages }
            - { pkg: net/http$, desc: the domain knows no HTTP }
        features:
          files: ["${base-path}/server/internal/site/*/*.go"]
          deny:
            - { pkg: tiltyard/server/internal/site$, desc: only cmd imports the site }
            - { pkg: tiltyard/server/internal/site/matches, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/classes, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/plans, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/runs, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/laptop, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/learn, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/editor, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/ladder, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/me$, desc: only the site imports a feature }
            - { pkg: tiltyard/server/internal/site/workshop, desc: only the site imports a feature }
        pages-of-matches:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/matches/**"]
          deny: [{ pkg: tiltyard/templates/matches, desc: a feature's pages are its own }]
        pages-of-classes:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/classes/**"]
          deny: [{ pkg: tiltyard/templates/classes, desc: a feature's pages are its own }]
        pages-of-plans:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/plans/**"]
          deny: [{ pkg: tiltyard/templates/plans, desc: a feature's pages are its own }]
        pages-of-runs:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/runs/**"]
          deny: [{ pkg: tiltyard/templates/runs, desc: a feature's pages are its own }]
        pages-of-learn:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/learn/**"]
          deny: [{ pkg: tiltyard/templates/learn, desc: a feature's pages are its own }]
        pages-of-ladder:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/ladder/**"]
          deny: [{ pkg: tiltyard/templates/ladder, desc: a feature's pages are its own }]
        pages-of-me:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/me/**"]
          deny: [{ pkg: tiltyard/templates/me, desc: a feature's pages are its own }]
        pages-of-editor:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/editor/**"]
          deny: [{ pkg: tiltyard/templates/editor, desc: a feature's pages are its own }]
        pages-of-workshop:
          files: ["${base-path}/{server/internal/site,templates}/*/**", "!${base-path}/{server/internal/site,templates}/workshop/**"]
          deny: [{ pkg: tiltyard/templates/workshop, desc: a feature's pages are its own }]
        web:
          files: ["${base-path}/{server/internal,templates,web,static,games}/**", "!${base-path}/server/internal/{judge,submit,store/storetest}/**", "!$test"]
          deny:
            - { pkg: os/exec, desc: outside programs run only from the command line }
            - { pkg: tiltyard/server/internal/judge, desc: outside programs run only from the command line }
            - { pkg: tiltyard/server/internal/submit, desc: outside programs run only from the command line }
        files:
          files: ["${base-path}/web/**", "${base-path}/static/**", "!$test"]
          allow: [$gostd, tiltyard/games/text, tiltyard/static, github.com/evanw/esbuild]
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
