# Each ball has a spring to each of its six neighbours. --balls 10k makes about 30,000 springs.
# That also makes the fall longer: under more gravity, jellies so large would fold up as they land.
title: Three jellies of balls and springs tumble over a peg and down a ramp
dt: 1/60
gravity: [0, -1]

bounds:
  max: [80, 56]
  edges: {top: open}

material: {restitution: 0, friction: 0.3}

fill:
  - {name: cherry, count: 300, radius: 0.38, arrange: hex, region: {min: [12, 24], max: [30, 39]}, color: "#ff4f6d"}
  - {name: lemon, count: 300, radius: 0.38, arrange: hex, region: {center: [43, 44], radius: 9.4}, color: gold}
  - {name: lime, count: 300, radius: 0.38, arrange: hex, region: {min: [54, 20], max: [69, 38]}, color: "#5fdd7a"}

shapes:
  - {circle: {center: [25, 12], radius: 4}, thickness: 0.8}
  - {segment: [[79.6, 18], [56, 5]], thickness: 0.8}

links:
  - {spring: cherry, within: 1.35, stiffness: 1800, damping: 2}
  - {spring: lemon, within: 1.35, stiffness: 1800, damping: 2}
  - {spring: lime, within: 1.35, stiffness: 1800, damping: 2}

view:
  size: [1100, 800]
  speed: 5
  edge_marks: false
