package dev.carom.internal.util;

/** Is shown each field of a {@link Stored} object, and returns the value that the field is to have. */
@FunctionalInterface
public interface FieldVisitor {
    enum NumberType {
        DOUBLE,
        INT,
        LONG
    }

    /** The name is that of the field's column in a checkpoint. A double is passed as its bits. */
    long visit(String name, NumberType type, ValueRange range, long bits);

    default double number(String name, double value, ValueRange range) {
        return Double.longBitsToDouble(visit(name, NumberType.DOUBLE, range, Double.doubleToRawLongBits(value)));
    }

    default double number(String name, double value) {
        return number(name, value, ValueRange.FINITE);
    }

    default int integer(String name, int value, ValueRange range) {
        return (int) visit(name, NumberType.INT, range, value);
    }

    default boolean flag(String name, boolean value) {
        return integer(name, value ? 1 : 0, ValueRange.UNIT) == 1;
    }

    default long count(String name, long value) {
        return visit(name, NumberType.LONG, ValueRange.NOT_NEGATIVE, value);
    }

    default long bits(String name, long value) {
        return visit(name, NumberType.LONG, ValueRange.ANY, value);
    }
}
