name: Ouroboros & Oubliettes
pagesFrom: docs/rules.md
