packages:
  - shared
  - backend
  - frontend
  - e2e
  - lint
  - bench
