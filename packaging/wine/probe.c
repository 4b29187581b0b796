/* Asks Windows what a shell script cannot see.
 *
 *   probe start COMMAND    starts a program as a double-click does, with no console and no streams
 *   probe window           describes the game's window as JSON, and fails if there is none
 *   probe dialog           prints the text of the game's error dialog, and fails if there is none
 *   probe close | kill     closes the game's window, or ends its process
 *   probe icons FILE       counts the icons that Explorer would find in a program
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

static int start(char *command) {
    STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION process;
    FreeConsole();
    return !CreateProcessA(NULL, command, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &process);
}

static const char *truth(BOOL is_so) {
    return is_so ? "true" : "false";
}

static void describe(HWND window, DWORD thread, DWORD process) {
    RECT inside;
    POINT corner = {0, 0};
    GUITHREADINFO input = {.cbSize = sizeof input};
    GetClientRect(window, &inside);
    ClientToScreen(window, &corner);
    GetGUIThreadInfo(thread, &input);
    FreeConsole();
    BOOL has_console = AttachConsole(process);
    printf("{\"left\": %ld, \"top\": %ld, \"width\": %ld, \"height\": %ld, ", corner.x, corner.y, inside.right, inside.bottom);
    printf("\"maximised\": %s, \"has_console\": %s, ", truth(IsZoomed(window)), truth(has_console));
    printf("\"takes_drops\": %s, ", truth(GetWindowLongA(window, GWL_EXSTYLE) & WS_EX_ACCEPTFILES));
    printf("\"holds_mouse\": %s}\n", truth(input.hwndCapture == window));
}

static int print_dialog(void) {
    HWND dialog = FindWindowA("#32770", "Ninefold"), part = NULL;
    char text[512];
    while (dialog && (part = FindWindowExA(dialog, part, "Static", NULL)))
        if (SendMessageA(part, WM_GETTEXT, sizeof text, (LPARAM)text)) puts(text);
    return !dialog;
}

int main(int count, char **words) {
    if (count < 2) return 2;
    SetProcessDPIAware();
    if (!strcmp(words[1], "start")) return start(words[2]);
    if (!strcmp(words[1], "dialog")) return print_dialog();
    if (!strcmp(words[1], "icons")) return printf("%u\n", ExtractIconExA(words[2], -1, NULL, NULL, 0)) < 0;

    HWND window = FindWindowA(NULL, "Ninefold");
    if (!window) return 1;
    DWORD process, thread = GetWindowThreadProcessId(window, &process);
    if (!strcmp(words[1], "close")) return !PostMessageA(window, WM_CLOSE, 0, 0);
    if (!strcmp(words[1], "kill")) return !TerminateProcess(OpenProcess(PROCESS_TERMINATE, FALSE, process), 1);
    describe(window, thread, process);
    return 0;
}
