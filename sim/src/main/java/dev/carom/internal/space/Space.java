package dev.carom.internal.space;

/** The plane that the balls move in. */
public final class Space {
    public final Axis x = new Axis();
    public final Axis y = new Axis();

    public boolean isPeriodic() {
        return x.isPeriodic() || y.isPeriodic();
    }

    /** Whether two boxes share a point, through any periodic image. */
    public boolean meet(Box a, Box b) {
        return x.meet(a.minX, a.maxX, b.minX, b.maxX) && y.meet(a.minY, a.maxY, b.minY, b.maxY);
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
}
