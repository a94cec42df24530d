package dev.carom.cli;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parsed JSON. Asking for a missing key or the wrong type fails the test. */
record JsonValue(@Nullable Object value) {
    /** The text must be one object and nothing else. */
    static JsonValue parse(String text) {
        try (JsonParser parser = JSON.std.createParser(text)) {
            JsonValue object = new JsonValue(JSON.std.mapFrom(parser));
            assertNull(parser.nextToken(), text);
            return object;
        } catch (IOException e) {
            throw new UncheckedIOException(text, e);
        }
    }

    private <T> T as(Class<T> type) {
        return type.cast(requireNonNull(value));
    }

    boolean has(String key) {
        return as(Map.class).containsKey(key);
    }

    JsonValue get(String key) {
        assertTrue(has(key), () -> key + " is not in " + value);
        return new JsonValue(as(Map.class).get(key));
    }

    boolean isNull() {
        return value == null;
    }

    List<JsonValue> asList() {
        List<?> items = as(List.class);
        return items.stream().map(JsonValue::new).toList();
    }

    int asInt() {
        return as(Integer.class);
    }

    double asDouble() {
        return as(Number.class).doubleValue();
    }

    boolean asBoolean() {
        return as(Boolean.class);
    }

    String asString() {
        return as(String.class);
    }
}
