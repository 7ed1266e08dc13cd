#include "ui/help/translation.h"
#include "ui/window/main_window.h"
#include "ui/window/theme_switch.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

namespace {

/// Opens the files that macOS sends as events from the Finder and the Dock. Other desktops pass a
/// file as a command-line argument.
class FileOpenFilter : public QObject {
public:
    explicit FileOpenFilter(lowbit::MainWindow& window) : window_(&window) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen)
            return false;
        window_->open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }

private:
    lowbit::MainWindow* window_;
};

} // namespace

int main(int argc, char** argv) {
    QApplication application(argc, argv);
    QApplication::setOrganizationName("lowbit");
    QApplication::setApplicationName("lowbit");
    QApplication::setApplicationVersion(LOWBIT_VERSION);
    QApplication::setDesktopFileName("lowbit");
    QApplication::setWindowIcon(QIcon(":/icons/lowbit.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription("Lowbit, a Sudoku workbench.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A puzzle, a collection, or your solver's source file.",
                                 "[FILE]");
    parser.process(application);

    lowbit::installTranslation(lowbit::windowLocale(), application);
    lowbit::applyAppearance(lowbit::ThemeSwitch::chosen());
    lowbit::MainWindow window;
    FileOpenFilter fileOpenFilter(window);
    application.installEventFilter(&fileOpenFilter);
    if (!parser.positionalArguments().isEmpty())
        window.open(parser.positionalArguments().constFirst());
    else
        window.offerLastGame();
    window.show();
    return QApplication::exec();
}
