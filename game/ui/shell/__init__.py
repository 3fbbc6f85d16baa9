"""The window, the loop, the stack of scenes, dialogs and widgets. It knows no one scene."""
