package dev.carom.internal.geometry;

/** The area, centroid and inertia of a uniform shape. Sums are relative to its first point, so they do not cancel. */
public final class Moments {
    private final double originX;
    private final double originY;
    private final Polyline outline;
    private double size;
    private double firstMomentX;
    private double firstMomentY;
    private double secondMoment;

    private Moments(Polyline whole) {
        originX = whole.x[0];
        originY = whole.y[0];
        outline = whole.relativeTo(originX, originY);
    }

    /** Of the edges alone. */
    public static Moments ofLength(Polyline outline) {
        Moments moments = new Moments(outline);
        for (int edge = 0; edge < outline.edgeCount(); edge++) moments.addStrip(edge, outline.length(edge), 0);
        return moments;
    }

    /** Of the area inside a closed outline. */
    public static Moments ofArea(Polyline outline) {
        Moments moments = new Moments(outline.counterclockwise());
        for (int point = 1; point + 1 < outline.x.length; point++) moments.addTriangle(point);
        return moments;
    }

    /** Of a segment or a convex polygon, rounded by a radius. */
    public static Moments ofSolid(Polyline outline, double radius) {
        if (radius == 0 && !outline.closed) return ofLength(outline);
        Moments moments = ofArea(outline);
        // A segment counts as a polygon of two sides.
        for (int edge = 0; edge < outline.x.length; edge++) {
            moments.addStrip(edge, moments.outline.length(edge) * radius, radius);
            moments.addCorner(edge, radius);
        }
        return moments;
    }

    private void addTriangle(int point) {
        double ax = outline.x[point];
        double ay = outline.y[point];
        double bx = outline.x[point + 1];
        double by = outline.y[point + 1];
        double area = (ax * by - ay * bx) / 2;
        size += area;
        firstMomentX += area * (ax + bx) / 3;
        firstMomentY += area * (ay + by) / 3;
        secondMoment += area * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by) / 6;
    }

    /** The rectangle on the outer side of an edge. */
    private void addStrip(int edge, double weight, double width) {
        int next = outline.next(edge);
        double length = outline.length(edge);
        double x = (outline.x[edge] + outline.x[next] + width * normalX(edge)) / 2;
        double y = (outline.y[edge] + outline.y[next] + width * normalY(edge)) / 2;
        size += weight;
        firstMomentX += weight * x;
        firstMomentY += weight * y;
        secondMoment += weight * ((length * length + width * width) / 12 + x * x + y * y);
    }

    /** The sector of a disc between the strip of an edge and that of the next. */
    private void addCorner(int edge, double radius) {
        int next = outline.next(edge);
        double sine = Math.abs(normalX(edge) * normalY(next) - normalY(edge) * normalX(next));
        double cosine = normalX(edge) * normalX(next) + normalY(edge) * normalY(next);
        double area = StrictMath.atan2(sine, cosine) * radius * radius / 2;
        double sectorMomentX = radius * radius * radius / 3 * (normalY(next) - normalY(edge));
        double sectorMomentY = radius * radius * radius / 3 * (normalX(edge) - normalX(next));
        double x = outline.x[next];
        double y = outline.y[next];
        size += area;
        firstMomentX += area * x + sectorMomentX;
        firstMomentY += area * y + sectorMomentY;
        secondMoment += area * (radius * radius / 2 + x * x + y * y) + 2 * (x * sectorMomentX + y * sectorMomentY);
    }

    private double normalX(int edge) {
        return (outline.y[outline.next(edge)] - outline.y[edge]) / outline.length(edge);
    }

    private double normalY(int edge) {
        return (outline.x[edge] - outline.x[outline.next(edge)]) / outline.length(edge);
    }

    /** The area, or the length. */
    public double size() {
        return size;
    }

    public double centreX() {
        return originX + firstMomentX / size;
    }

    public double centreY() {
        return originY + firstMomentY / size;
    }

    /** The moment of inertia about the centre, for a mass of 1. */
    public double inertia() {
        double x = firstMomentX / size;
        double y = firstMomentY / size;
        return secondMoment / size - (x * x + y * y);
    }
}
