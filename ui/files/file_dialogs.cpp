#include "ui/files/file_dialogs.h"

#include "core/wording/file_text.h"
#include "ui/jobs/settings.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace lowbit {
namespace {

constexpr auto folderKey = "files/folder";

/// Provides tr() for the functions in this file.
struct FileDialogWords {
    Q_DECLARE_TR_FUNCTIONS(FileDialogWords)
};

/// Makes a filter match file names in both upper and lower case. This is needed for the file dialog
/// of GTK desktops, whose patterns are case-sensitive. For example, "Text (*.txt)" becomes "Text
/// (*.txt) (*.txt *.[tT][xX][tT])". Qt's own dialog shows only the first list in brackets, and
/// every dialog matches names against the last list.
QString inAnyCase(const QString& filter) {
    static const QRegularExpression suffixPattern(R"(\*\.(\w+))");
    QStringList patterns;
    for (const QRegularExpressionMatch& match : suffixPattern.globalMatch(filter)) {
        QString anyCase = "*.";
        for (const QChar letter : match.captured(1))
            anyCase += QString("[%1%2]").arg(letter.toLower(), letter.toUpper());
        patterns << match.captured() << anyCase;
    }
    return patterns.isEmpty() ? filter : filter + " (" + patterns.join(u' ') + ')';
}

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& start,
                            QStringList filters) {
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->setViewMode(QFileDialog::List); // Qt's own dialog clips the columns of its other view.
    std::ranges::transform(filters, filters.begin(), inAnyCase);
    dialog->setNameFilters(filters);
    return dialog;
}

/// Returns the path that a save dialog suggests. If its folder is read-only, the user's documents
/// folder is used instead.
QString startOfSaveDialog(const QString& suggestion) {
    const QFileInfo file(QDir(QSettings().value(folderKey).toString()), suggestion);
    if (QFileInfo(file.absolutePath()).isWritable())
        return file.absoluteFilePath();
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return (documents.exists() ? documents : QDir::home()).filePath(file.fileName());
}

} // namespace

QList<FileKind> writableKinds() {
    QList<FileKind> kinds;
    for (const LayoutName& layout : writableLayouts)
        kinds.append({FileText::name(layout.layout), layout.suffix});
    return kinds;
}

std::optional<Layout> layoutNamedBySuffix(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"sdm")
        return Layout::Line;
    const auto named = std::ranges::find_if(
        writableLayouts, [&](const LayoutName& name) { return suffix == name.suffix; });
    if (named == writableLayouts.end() || suffix == u"txt")
        return std::nullopt;
    return named->layout;
}

Layout layoutFor(const QString& path, Layout chosen) {
    return layoutNamedBySuffix(path).value_or(chosen);
}

void rememberFolderOf(const QString& path) {
    storeSetting(folderKey, QFileInfo(path).absolutePath());
}

void askWhatToOpen(QWidget* parent, const QString& title, const QString& filters,
                   const std::function<void(const QString&)>& chosen) {
    const QDir folder(QSettings().value(folderKey).toString());
    QFileDialog* dialog = makeFileDialog(parent, title, folder.absolutePath(), filters.split(";;"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    openDialog(dialog, [=] { chosen(dialog->selectedFiles().value(0)); });
}

void askWhichFolderToOpen(QWidget* parent, const QString& title,
                          const std::function<void(const QString&)>& chosen) {
    const QDir folder(QSettings().value(folderKey).toString());
    QFileDialog* dialog = makeFileDialog(parent, title, folder.absolutePath(), {});
    dialog->setFileMode(QFileDialog::Directory);
    openDialog(dialog, [=] { chosen(dialog->selectedFiles().value(0)); });
}

void askWhereToSave(QWidget* parent, const SaveRequest& request,
                    const std::function<void(const SaveChoice&)>& chosen,
                    const Continuation& cancelled) {
    QStringList filters;
    for (const FileKind& kind : request.kinds)
        filters << QString("%1 (*.%2)").arg(kind.name, kind.suffix);
    QFileDialog* dialog =
        makeFileDialog(parent, request.title, startOfSaveDialog(request.suggestion), filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // We turn off the dialog's question about replacing a file, and confirmSaveChoice() asks
    // instead. The dialog of GTK desktops would check the wrong file: it uses the name as it was
    // typed, before we add the suffix.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectNameFilter(dialog->nameFilters().at(request.firstKind));
    const auto accepted = [=] {
        const auto selected = std::ranges::find_if(filters, [&](const QString& filter) {
            return dialog->selectedNameFilter().startsWith(filter);
        });
        SaveChoice choice{dialog->selectedFiles().value(0), selected == filters.end()
                                                                ? request.firstKind
                                                                : selected - filters.begin()};
        if (!QFileInfo(choice.path).fileName().contains(u'.'))
            choice.path += '.' + request.kinds[choice.kind].suffix;
        confirmSaveChoice(parent, request, choice, chosen, cancelled);
    };
    openDialog(dialog, accepted, cancelled);
}

void confirmSaveChoice(QWidget* parent, const SaveRequest& request, const SaveChoice& choice,
                       const std::function<void(const SaveChoice&)>& chosen,
                       const Continuation& cancelled) {
    SaveRequest again = request;
    again.suggestion = choice.path;
    again.firstKind = choice.kind;
    const Reply otherName{FileDialogWords::tr("Choose Another &Name…"),
                          [=] { askWhereToSave(parent, again, chosen, cancelled); }};
    const QFileInfo file(choice.path);
    if (file.exists() && file == QFileInfo(request.protectedPath))
        askQuestion(parent,
                    FileDialogWords::tr("%1 is the file that you have open. An export cannot "
                                        "replace it, because its puzzles would be lost.")
                        .arg(file.fileName()),
                    {otherName}, cancelled);
    else if (file.exists() && !choice.mayReplace)
        askQuestion(parent,
                    FileDialogWords::tr("%1 already exists in the folder %2. If you replace it, "
                                        "what it holds now is lost.")
                        .arg(file.fileName(), file.absoluteDir().dirName()),
                    {otherName, {FileDialogWords::tr("&Replace"), [=] { chosen(choice); }}},
                    cancelled);
    else
        chosen(choice);
}

} // namespace lowbit
