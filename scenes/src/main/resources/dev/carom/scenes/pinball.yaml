# Two cranks work the flippers. examples/games/Pinball.java takes them away, and gives you the keys.
title: A pinball table that plays itself
dt: 1/240
gravity: [0, -35]
drag: 0.05

bounds:
  min: [-1, 0]
  max: [49, 89]
  edges: remove

material: {restitution: 0.5}

emitters:
  - {name: plunger, at: [46, 4], velocity: [0, 78], spread: 0.02, rate: 0.25, radius: 1.1, color: white}

shapes:
  # The cabinet, the plunger's lane, and the slopes down to the flippers.
  - {arc: {center: [24, 64], radius: 24, from: 0, to: 3.1416}, <<: &rail {thickness: 0.7, color: "#5b7cfa"}}
  - {chain: [[0, 64], [0, 52], [4, 46], [0, 42], [0, 28], [12.4, 17.3]], <<: *rail}
  - {chain: [[48, 64], [48, 1], [44, 1], [44, 62]], <<: *rail}
  - {chain: [[44, 52], [40, 46], [44, 42], [44, 28], [31.6, 17.3]], <<: *rail}
  # A restitution above 1 kicks the ball away.
  - {name: pink, circle: {center: [14, 66], radius: 3}, color: hotpink, <<: &bumper {thickness: 1.2, restitution: 1.3}}
  - {name: gold, circle: {center: [30, 68], radius: 3}, color: gold, <<: *bumper}
  - {name: mint, circle: {center: [23, 56], radius: 3}, color: aquamarine, <<: *bumper}
  - {polygon: [[5, 37], [5, 30], [11, 25]], <<: &sling {thickness: 0.8, restitution: 1.1, color: darkorange}}
  - {polygon: [[39, 37], [33, 25], [39, 30]], <<: *sling}
  - {name: left_spinner, segment: [[9, 48], [15, 48]], <<: &spinner {thickness: 0.7, mass: 0.5, color: violet}}
  - {name: right_spinner, segment: [[29, 48], [35, 48]], <<: *spinner}
  - {name: left_flipper, segment: [[13, 16], [18.4, 13.05]], <<: &flipper {thickness: 1.4, mass: 10, color: tomato}}
  - {name: right_flipper, segment: [[31, 16], [25.6, 13.05]], <<: *flipper}
  - {name: left_crank, segment: [[15.8, 7], [15.8, 5.65]], about: [15.8, 7], spin: 9, thickness: 0.8, layer: 1}
  - {name: right_crank, segment: [[28.2, 7], [28.2, 5.65]], about: [28.2, 7], spin: -9, thickness: 0.8, layer: 1}

links:
  - {name: left, pivot: [left_flipper, [13, 16]], limits: [-0.05, 1]}
  - {name: right, pivot: [right_flipper, [31, 16]], limits: [-1, 0.05]}
  - {rod: [{on: left_crank, at: [15.8, 5.65]}, {on: left_flipper, at: [15.63, 14.56]}]}
  - {rod: [{on: right_crank, at: [28.2, 5.65]}, {on: right_flipper, at: [28.37, 14.56]}]}
  - {pivot: [left_spinner, [12, 48]], motor: {spin: 3, torque: 10}}
  - {pivot: [right_spinner, [32, 48]], motor: {spin: -3, torque: 10}}

view:
  size: [600, 960]
  background: "#0d1026"
  edge_marks: false
  trails: 60
