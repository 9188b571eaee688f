#pragma once

#include <QStringEncoder>
#include <QTest>

namespace tidepool {

/// The forms in which text editors save a file, as rows of a column "form".
inline void addSavedForms()
{
    QTest::addColumn<QString>("form");
    for (const char* form : {"clean", "BOM", "CRLF", "CR", "BOM CRLF", "UTF-16LE CRLF", "UTF-16BE",
                             "Latin-1 CRLF", "tabs", "unended"})
        QTest::newRow(form) << form;
}

/// With Qt's encoders, so that ours are not tested against themselves.
inline QByteArray savedAs(const QString& form, QString text)
{
    const QStringList traits = form.split(' ');
    if (traits.contains("tabs"))
        text.replace("    ", "\t");
    if (traits.contains("unended"))
        text = text.trimmed();
    text.replace('\n', traits.contains("CRLF") ? "\r\n" : traits.contains("CR") ? "\r" : "\n");
    if (traits.contains("Latin-1"))
        return text.toLatin1();
    for (const char* wide : {"UTF-16LE", "UTF-16BE"}) {
        if (traits.contains(wide))
            return QStringEncoder(wide, QStringEncoder::Flag::WriteBom)(text);
    }
    return (traits.contains("BOM") ? "\xEF\xBB\xBF" : "") + text.toUtf8();
}

} // namespace tidepool
