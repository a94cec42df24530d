title: Three moons round a planet
dt: 1/240

attraction: {G: 100, min_distance: 1}
material: {friction: 0.5, restitution: 0.2}

balls:
  - {name: planet, at: [0, 0], radius: 5, density: 1, friction: 0.5, restitution: 0.5, color: steelblue}
  - {name: inner, at: [0, 6], velocity: [37, 0], radius: 0.2, density: 1, color: tomato}
  - {name: middle, at: [0, 10], velocity: [28, 0], radius: 0.2, density: 1, color: wheat}
  - {name: outer, at: [0, 15], velocity: [22, 0], radius: 0.3, density: 1, friction: 1, restitution: 0.5,
     color: palegreen}

view:
  size: [860, 860]
  follow: planet
  region: {min: [-17, -17], max: [17, 17]}
  min_size: 3
  trails: 400
  speed: 0.5
