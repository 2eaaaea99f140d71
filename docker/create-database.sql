-- PostgreSQL's image runs this once, as the superuser, when its volume is empty.
\getenv admin_password ADMIN_PASSWORD
create role memory_admin login createrole password :'admin_password';
create database memory owner memory_admin encoding 'UTF8' template template0;
