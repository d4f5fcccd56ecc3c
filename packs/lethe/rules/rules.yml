name: The Waters of Lethe
pagesFrom: docs/rules.md
