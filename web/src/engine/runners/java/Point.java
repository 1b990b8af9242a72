package page.awt;

/** Stands in for java.awt.Point, the one class outside java.base that solutions commonly use. */
public class Point implements Cloneable, java.io.Serializable {
    public int x, y;

    public Point() {}
    public Point(int x, int y) { this.x = x; this.y = y; }
    public Point(Point other) { this(other.x, other.y); }

    public double getX() { return x; }
    public double getY() { return y; }
    public Point getLocation() { return new Point(x, y); }
    public void setLocation(Point other) { move(other.x, other.y); }
    public void setLocation(int x, int y) { move(x, y); }
    public void setLocation(double x, double y) { move((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5)); }
    public void move(int x, int y) { this.x = x; this.y = y; }
    public void translate(int dx, int dy) { move(x + dx, y + dy); }

    public double distanceSq(double px, double py) { return (px - x) * (px - x) + (py - y) * (py - y); }
    public double distanceSq(Point other) { return distanceSq(other.x, other.y); }
    public double distance(double px, double py) { return Math.sqrt(distanceSq(px, py)); }
    public double distance(Point other) { return distance(other.x, other.y); }

    @Override public boolean equals(Object other) { return other instanceof Point p && p.x == x && p.y == y; }
    @Override public int hashCode() { return x * 65599 + y; }
    @Override public String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }

    @Override public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
