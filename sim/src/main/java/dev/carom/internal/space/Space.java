package dev.carom.internal.space;

import dev.carom.internal.util.Branchless;

/** The plane that the balls move in. */
public final class Space {
    public static final int WALLS = 4;

    public final Axis x = new Axis();
    public final Axis y = new Axis();

    public boolean hasRoomFor(double radius, double otherRadius) {
        return x.hasRoomFor(radius, otherRadius) && y.hasRoomFor(radius, otherRadius);
    }

    public boolean isPeriodic() {
        return x.isPeriodic() || y.isPeriodic();
    }

    public boolean hasWalls() {
        return depthInWalls(0, 0, 0) > Double.NEGATIVE_INFINITY;
    }

    /** Walls go by 0 to 3: left, right, bottom and top. */
    public Surface wallSurface(int side) {
        Axis axis = side < 2 ? x : y;
        return side % 2 == 0 ? axis.lowSurface : axis.highSurface;
    }

    /** Inwards. */
    public static double wallNormalX(int side) {
        return side < 2 ? 1 - 2 * side : 0;
    }

    public static double wallNormalY(int side) {
        return side < 2 ? 0 : 5 - 2 * side;
    }

    /** Infinite if that side has no wall. */
    public double wallDistance(int side, double atX, double atY) {
        Axis axis = side < 2 ? x : y;
        double at = side < 2 ? atX : atY;
        return side % 2 == 0 ? at - axis.lowWall : axis.highWall - at;
    }

    /** The same for the nearest part of a box. */
    public double wallDistance(int side, Box box) {
        return side % 2 == 0 ? wallDistance(side, box.minX, box.minY) : wallDistance(side, box.maxX, box.maxY);
    }

    public boolean hasConveyor() {
        return x.lowSurface.speed != 0
                || x.highSurface.speed != 0
                || y.lowSurface.speed != 0
                || y.highSurface.speed != 0;
    }

    public boolean hasExits() {
        return passesExit(-Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Whether two boxes share a point, through any periodic image. */
    public boolean meet(Box a, Box b) {
        return x.meet(a.minX, a.maxX, b.minX, b.maxX) && y.meet(a.minY, a.maxY, b.minY, b.maxY);
    }

    /** Turns a box in the falling frame into one in the world that holds it between two times of a step. */
    public Box letFall(Box box, double from, double to) {
        if (x.gravity == 0 && y.gravity == 0) return box;
        return box.set(
                box.minX + Math.min(x.fall(from), x.fall(to)),
                box.minY + Math.min(y.fall(from), y.fall(to)),
                box.maxX + Math.max(x.fall(from), x.fall(to)),
                box.maxY + Math.max(y.fall(from), y.fall(to)));
    }

    /** The furthest, along either axis, that anything falls in this time. */
    public double fall(double time) {
        return Math.max(Math.abs(x.fall(time)), Math.abs(y.fall(time)));
    }

    /** The larger component of a velocity, as seen from the drift. */
    public double ownSpeed(double vx, double vy) {
        return Branchless.maxAbs(vx - x.drift, vy - y.drift);
    }

    /** The same for a move that took so long. */
    public double ownTravel(double movedX, double movedY, double time) {
        return Branchless.maxAbs(movedX - x.drift * time, movedY - y.drift * time);
    }

    /** The error in a place from which the drift has been taken. */
    public double driftRounding(double time) {
        return Box.ROUNDING * (Math.abs(x.drift) + Math.abs(y.drift)) * time;
    }

    /** How far a ball reaches into the nearest wall: zero or less if it is clear of them all. */
    public double depthInWalls(double centreX, double centreY, double radius) {
        double roomX = Math.min(centreX - x.lowWall, x.highWall - centreX);
        double roomY = Math.min(centreY - y.lowWall, y.highWall - centreY);
        return radius - Math.min(roomX, roomY);
    }

    /** Whether some of a box lies past an edge that removes balls. */
    public boolean passesExit(double minX, double minY, double maxX, double maxY) {
        return minX < x.lowExit || maxX > x.highExit || minY < y.lowExit || maxY > y.highExit;
    }

    /** Whether all of it does. */
    public boolean isPastExit(Box box) {
        return box.maxX < x.lowExit || box.minX > x.highExit || box.maxY < y.lowExit || box.minY > y.highExit;
    }

    /** How many periodic images of a box can matter, the box itself included. */
    public int images() {
        return (x.isPeriodic() ? 3 : 1) * (y.isPeriodic() ? 3 : 1);
    }

    /** Sets a box to one of those images of another. */
    public Box image(Box box, int image, Box into) {
        into.set(box).shift((image % 3 - 1) * x.period(), ((x.isPeriodic() ? image / 3 : image) - 1) * y.period());
        return into;
    }
}
