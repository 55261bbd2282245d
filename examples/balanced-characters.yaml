# An add-on for Crown Quest's `quick` preset that evens out the characters. `parlor tune` found these values, and
# docs/questions.md measures them.
#
#   parlor play crown --content examples/balanced-characters.yaml
characters:
  - { id: troll, strength: 5 } # Crag Troll, from 6
  - { id: wizard, craft: 4 } # Magister, from 5
  - { id: sorceress, strength: 3 } # Beguiler, from 2
  - { id: priest, strength: 3 } # Parson, from 2
  - { id: ghoul, strength: 4 } # Gravecaller, from 2
