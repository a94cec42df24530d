package dev.carom.scenes.internal.yaml;

import dev.carom.scenes.SceneException;

/**
 * Where something was said: in a file, or in an override.
 *
 * @param line from 1; 0 in an override, which is short enough to be quoted whole as the source; -1 in the scene that a
 *     particle file stands for, which is on no line
 * @param column from 1
 */
public record SourceLocation(String source, int line, int column) {
    public static SourceLocation ofOverride(String key, String value) {
        return new SourceLocation("--set " + Messages.brief(key + "=" + value), 0, 0);
    }

    public static SourceLocation ofFile(String file) {
        return new SourceLocation(file, -1, 0);
    }

    public boolean isOverride() {
        return line == 0;
    }

    /** That line and column of the same source. */
    SourceLocation at(int otherLine, int otherColumn) {
        return line <= 0 ? this : new SourceLocation(source, otherLine, otherColumn);
    }

    public SceneException error(String cause) {
        return new SceneException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return line <= 0 ? source : source + ":" + line + ":" + column;
    }
}
