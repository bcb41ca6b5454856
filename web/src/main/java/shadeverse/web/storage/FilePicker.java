package shadeverse.web.storage;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;
import org.teavm.jso.function.JSConsumer;

/** Reads the text file that the player chooses in a file input. */
public final class FilePicker {
    public interface Listener {
        void read(String fileName, String text);

        /** It was not read at all. */
        void tooLarge(String fileName);

        void unreadable(String fileName);
    }

    private FilePicker() {}

    public static void listen(HTMLInputElement input, int mostBytes, Listener listener) {
        input.addEventListener("change", event -> {
            File file = take(input);
            if (file == null) {
                return;
            }
            String name = file.getName();
            if (size(file) > mostBytes) {
                listener.tooLarge(name);
            } else {
                read(file, text -> listener.read(name, text.stringValue()), error -> listener.unreadable(name));
            }
        });
    }

    /** Empties the input, so that the same file can be chosen again. */
    @JSBody(params = "input", script = "var file = input.files[0] || null; input.value = ''; return file;")
    private static native @Nullable File take(HTMLInputElement input);

    /** It may not fit an int. */
    @JSBody(params = "file", script = "return file.size;")
    private static native double size(File file);

    /** Unlike {@code Blob.text}, a FileReader follows a byte-order mark to UTF-16. */
    @JSBody(
            params = {"file", "then", "failed"},
            script = "var reader = new FileReader(); reader.onload = function () { then(reader.result); };"
                    + " reader.onerror = failed; reader.readAsText(file);")
    private static native void read(File file, JSConsumer<JSString> then, JSConsumer<JSObject> failed);
}
