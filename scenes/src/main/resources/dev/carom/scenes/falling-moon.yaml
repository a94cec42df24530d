title: A moon that is too slow falls, lands and rolls
dt: 1/240

attraction: {G: 100, min_distance: 1}
material: {friction: 0.5, restitution: 0.2}

balls:
  - {name: planet, at: [0, 0], radius: 5, density: 1, friction: 0.5, restitution: 0.5, color: steelblue}
  - {name: moon, at: [0, 10], velocity: [20, 0], radius: 0.2, density: 1, color: wheat}

view:
  size: [860, 860]
  follow: planet
  region: {min: [-12, -12], max: [12, 12]}
  min_size: 3
  trails: 400
  speed: 0.5
