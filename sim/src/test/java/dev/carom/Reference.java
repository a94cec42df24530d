package dev.carom;

import dev.carom.Worlds.Disc;
import java.util.ArrayList;
import java.util.List;

/** The textbook event-driven simulator: find the next impact among all pairs, move everyone there, and repeat. */
final class Reference {
    private final double[][] place;
    private final double[][] velocity;
    private final List<Disc> discs;
    private final double side;
    private final boolean periodic;
    private final double[] gravity;

    int collisions;
    int wallCollisions;

    private double soonest;
    private Runnable impact;

    Reference(List<Disc> discs, double side, boolean periodic, double gravityX, double gravityY) {
        this.discs = discs;
        this.side = side;
        this.periodic = periodic;
        gravity = new double[] {gravityX, gravityY};
        place = discs.stream().map(d -> new double[] {d.x(), d.y()}).toArray(double[][]::new);
        velocity = discs.stream().map(d -> new double[] {d.vx(), d.vy()}).toArray(double[][]::new);
    }

    List<Disc> run(double duration) {
        for (double left = duration; left > 0; left -= soonest) {
            // Short hops keep every pair within the nine images that are tried.
            soonest = Math.min(left, 0.01);
            impact = () -> {};
            for (int a = 0; a < place.length; a++) {
                for (int b = 0; b < a; b++) tryPair(a, b);
                for (int axis = 0; axis < 2 && !periodic; axis++) {
                    tryWall(a, axis, discs.get(a).radius(), -1);
                    tryWall(a, axis, side - discs.get(a).radius(), 1);
                }
            }
            moveAll();
            impact.run();
            wrapAll();
        }
        List<Disc> result = new ArrayList<>();
        for (int i = 0; i < place.length; i++) {
            Disc d = discs.get(i);
            result.add(new Disc(place[i][0], place[i][1], velocity[i][0], velocity[i][1], d.radius(), d.mass()));
        }
        return result;
    }

    private void tryPair(int a, int b) {
        int images = periodic ? 1 : 0;
        for (int i = -images; i <= images; i++) {
            for (int j = -images; j <= images; j++) tryImage(a, b, i * side, j * side);
        }
    }

    private void tryImage(int a, int b, double shiftX, double shiftY) {
        double dx = place[b][0] + shiftX - place[a][0];
        double dy = place[b][1] + shiftY - place[a][1];
        double ux = velocity[b][0] - velocity[a][0];
        double uy = velocity[b][1] - velocity[a][1];
        double reach = discs.get(a).radius() + discs.get(b).radius();
        double half = dx * ux + dy * uy;
        double speed2 = ux * ux + uy * uy;
        double time = (-half - Math.sqrt(half * half - speed2 * (dx * dx + dy * dy - reach * reach))) / speed2;
        if (half < 0 && time < soonest) {
            soonest = time;
            impact = () -> bounce(a, b, (dx + ux * time) / reach, (dy + uy * time) / reach);
        }
    }

    private void bounce(int a, int b, double nx, double ny) {
        double massA = discs.get(a).mass();
        double massB = discs.get(b).mass();
        double approach = (velocity[a][0] - velocity[b][0]) * nx + (velocity[a][1] - velocity[b][1]) * ny;
        double impulse = 2 * approach / (1 / massA + 1 / massB);
        velocity[a][0] -= impulse * nx / massA;
        velocity[a][1] -= impulse * ny / massA;
        velocity[b][0] += impulse * nx / massB;
        velocity[b][1] += impulse * ny / massB;
        collisions++;
    }

    private void tryWall(int ball, int axis, double limit, int outwards) {
        double v = outwards * velocity[ball][axis];
        double g = outwards * gravity[axis];
        double distance = outwards * (limit - place[ball][axis]);
        double time = g == 0 ? distance / v : (Math.sqrt(v * v + 2 * g * distance) - v) / g;
        if (time > 0 && time < soonest && v + g * time > 0) {
            soonest = time;
            impact = () -> {
                velocity[ball][axis] *= -1;
                wallCollisions++;
            };
        }
    }

    private void moveAll() {
        for (int ball = 0; ball < place.length; ball++) {
            for (int axis = 0; axis < 2; axis++) {
                place[ball][axis] += (velocity[ball][axis] + 0.5 * gravity[axis] * soonest) * soonest;
                velocity[ball][axis] += gravity[axis] * soonest;
            }
        }
    }

    private void wrapAll() {
        for (int ball = 0; ball < place.length && periodic; ball++) {
            for (int axis = 0; axis < 2; axis++) place[ball][axis] -= side * Math.floor(place[ball][axis] / side);
        }
    }
}
