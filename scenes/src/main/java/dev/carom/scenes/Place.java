package dev.carom.scenes;

/**
 * Where something was said: in a file, or in an override.
 *
 * @param line from 1; 0 in an override, which is short enough to be quoted whole as the source; -1 in the scene that a
 *     particle file stands for, which is on no line
 * @param column from 1
 */
record Place(String source, int line, int column) {
    static Place ofOverride(String key, String value) {
        return new Place("--set " + Words.brief(key + "=" + value), 0, 0);
    }

    static Place ofWhole(String file) {
        return new Place(file, -1, 0);
    }

    boolean isOverride() {
        return line == 0;
    }

    /** That line and column of the same source. */
    Place at(int otherLine, int otherColumn) {
        return line <= 0 ? this : new Place(source, otherLine, otherColumn);
    }

    SceneException error(String cause) {
        return new SceneException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return line <= 0 ? source : source + ":" + line + ":" + column;
    }
}
