# A guide imported from version 0.1.0 links to these tables by id.

- name: A situation
  img: situation
  folder: For older guides
  description: 'This leads to the table "Idea: situation".'
  results:
    - link: "Idea: situation"

- name: What could go wrong
  img: threat
  folder: For older guides
  description: 'This leads to the table "Idea: threat".'
  results:
    - link: "Idea: threat"
