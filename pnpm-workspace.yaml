packages:
  - packages/*
  - examples/*
  - tests
