version: 2
updates:
  # tldts holds the Public Suffix List, which decides where a domain starts and changes most weeks.
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    allow:
      - dependency-name: tldts
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
