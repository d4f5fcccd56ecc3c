# A guide imported from version 0.1.0 links to this table by id.

- name: A scene, right now
  img: scene
  folder: For older guides
  description: 'This leads to the table "Idea: scene".'
  results:
    - link: "Idea: scene"
