package shadeverse.web.socket;

/** One connection. What is sent before it has opened, or after it has closed, is lost. */
public interface Socket {
    void send(String text);

    void send(byte[] bytes);

    /** Its listener hears nothing more. */
    void close();

    /** It is never called from within one of the socket's own methods. */
    interface Listener {
        void opened();

        void hear(String text);

        void hear(byte[] bytes);

        /** Also when it could not be opened. */
        void closed();
    }
}
