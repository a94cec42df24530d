package dev.carom.cli.io;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;

/** Records as JSON and back. Keys are in snake case, and a number that is not finite is null. */
public final class Json {
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .registerTypeAdapter(double.class, new FiniteOrNull())
            .registerTypeAdapter(Double.class, new FiniteOrNull().nullSafe())
            .serializeNulls()
            .disableHtmlEscaping()
            .create();

    private Json() {}

    /** On one line. */
    public static String line(Object value) {
        return GSON.toJson(value);
    }

    /** On a line for each key. */
    public static String pretty(Object value) {
        return GSON.newBuilder().setPrettyPrinting().create().toJson(value);
    }

    public static JsonObject tree(Record value) {
        return GSON.toJsonTree(value).getAsJsonObject();
    }

    public static <T> T read(String json, Class<T> type) {
        return GSON.fromJson(json, type);
    }

    private static final class FiniteOrNull extends TypeAdapter<Double> {
        @Override
        public void write(JsonWriter out, Double value) throws IOException {
            if (Double.isFinite(value)) out.value(value.doubleValue());
            else out.nullValue();
        }

        @Override
        public Double read(JsonReader in) throws IOException {
            if (in.peek() != JsonToken.NULL) return in.nextDouble();
            in.nextNull();
            return Double.NaN;
        }
    }
}
