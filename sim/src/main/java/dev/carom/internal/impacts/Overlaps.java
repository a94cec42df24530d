package dev.carom.internal.impacts;

import dev.carom.broadphase.PairBuffer;
import dev.carom.internal.space.Space;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Measures how deep the gathered balls are in each other and in the walls. */
final class Overlaps implements PairBuffer {
    private final Space space;
    private final Gathering gathering;
    private final Courses courses;
    private double deepest;

    Overlaps(Space space, Gathering gathering, Courses courses) {
        this.space = space;
        this.gathering = gathering;
        this.courses = courses;
    }

    /** As a fraction of the smaller radius; zero if nothing overlaps. */
    double deepest(Neighbours neighbours) {
        neighbours.pairs(this);
        IntArrayList byWalls = neighbours.byWalls(0, 0);
        for (int i = 0; i < byWalls.size(); i++) measureWalls(courses.of(byWalls.getInt(i)));
        for (int stray = gathering.ordinary; stray < gathering.count; stray++) {
            measureWalls(courses.of(stray));
            IntArrayList near = neighbours.around(courses.of(stray), 0);
            for (int i = 0; i < near.size(); i++) add(stray, near.getInt(i));
            for (int other = gathering.ordinary; other < stray; other++) add(stray, other);
        }
        return deepest;
    }

    private void measureWalls(Course ball) {
        deepest = Math.max(deepest, space.depthInWalls(ball.x, ball.y, ball.radius) / ball.radius);
    }

    @Override
    public void add(int first, int second) {
        if (first == second) return;
        Course a = courses.of(first);
        Course b = courses.of(second);
        double dx = space.x.nearest(b.x - a.x);
        double dy = space.y.nearest(b.y - a.y);
        double depth = a.radius + b.radius - Math.sqrt(dx * dx + dy * dy);
        deepest = Math.max(deepest, depth / Math.min(a.radius, b.radius));
    }

    @Override
    public void tested(long pairs) {}
}
