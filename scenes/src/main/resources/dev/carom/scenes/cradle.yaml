# The hit runs through the row in no time, and only the last ball leaves. The walls stand in for strings, and
# send it back.
title: "Newton's cradle: one ball strikes a row of five that touch"
dt: 1/60

bounds:
  min: [-16, -4]
  max: [16, 4]

balls:
  - {name: striker, at: [-12, 0], velocity: [10, 0], radius: 1, color: tomato}
  - {at: [-4, 0], radius: 1, color: silver}
  - {at: [-2, 0], radius: 1, color: silver}
  - {at: [0, 0], radius: 1, color: silver}
  - {at: [2, 0], radius: 1, color: silver}
  - {at: [4, 0], radius: 1, color: silver}

view:
  size: [1280, 400]
