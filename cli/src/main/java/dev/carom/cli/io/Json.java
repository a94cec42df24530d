package dev.carom.cli.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.StringWriter;

/** Writes maps and lists as the JSON that users get. */
public final class Json {
    private static final DefaultPrettyPrinter INDENTED = new DefaultPrettyPrinter(
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE);

    private Json() {}

    /** With a line for each value. A number that is not finite is null. */
    public static String pretty(Object value) throws IOException {
        StringWriter text = new StringWriter();
        JsonGenerator plain = new JsonFactory().createGenerator(text).setPrettyPrinter(INDENTED.createInstance());
        try (JsonGenerator finite = new JsonGeneratorDelegate(plain) {
            @Override
            public void writeNumber(double number) throws IOException {
                if (Double.isFinite(number)) super.writeNumber(number);
                else writeNull();
            }
        }) {
            JSON.std.write(value, finite);
        }
        return text + "\n";
    }
}
